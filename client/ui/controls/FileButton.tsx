import { useRef } from "preact/hooks";
import { Button } from "./Button";

/** Opens the device's choice of files. */
export function FileButton({ label, onFile }: { label: string; onFile: (file: File) => void }) {
  const picker = useRef<HTMLInputElement>(null);

  function picked(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (file) onFile(file);
    // So that the same file can be chosen again once it is mended.
    input.value = "";
  }

  return (
    <>
      <Button onPress={() => picker.current?.click()}>{label}</Button>
      <input ref={picker} type="file" hidden onChange={(event) => picked(event.currentTarget)} />
    </>
  );
}
