"""The host inside a browser: `live/` behind `postMessage`, in a Web Worker on Pyodide."""
