// Runs a WebAssembly program: node wasi.js PROGRAM [ARGUMENTS]
const {WASI} = require('wasi');
const args = process.argv.slice(2);
const wasi = new WASI({version: 'preview1', args, returnOnExit: true});
WebAssembly.instantiate(require('fs').readFileSync(args[0]), {wasi_snapshot_preview1: wasi.wasiImport})
    .then(({instance}) => { process.exitCode = wasi.start(instance); });
