// Prints PyScript's Python package, which npm has only as a JavaScript object.

const { default: sources } = await import(
  new URL("../src/stdlib/pyscript.js", import.meta.resolve("@pyscript/core"))
);
console.log(JSON.stringify(sources.pyscript));
