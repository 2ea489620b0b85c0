// The static site: the same app, answered by Python in a worker.
import "./site/start";
import "./main";
