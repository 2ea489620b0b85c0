import { faultsIn } from "./layers";
import { readSources } from "./sources";

for (const fault of faultsIn(readSources())) {
  console.error(fault);
  process.exitCode = 1;
}
