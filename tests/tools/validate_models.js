// Runs Khronos's glTF validator over every .glb in a folder. Warnings fail it too.
// Usage: NODE_PATH=build/node_modules node validate_models.js FOLDER
const fs = require('fs');
const path = require('path');

const SKIPPED = 77;
const WARNING = 1; // severities count down to 0, an error

function modelsIn(folder) {
    return fs.readdirSync(folder, {withFileTypes: true}).flatMap(entry => {
        const file = path.join(folder, entry.name);
        return entry.isDirectory() ? modelsIn(file) : file.endsWith('.glb') ? [file] : [];
    });
}

async function faultsOf(validator, file) {
    const report = await validator.validateBytes(new Uint8Array(fs.readFileSync(file)), {
        externalResourceFunction: async address => new Uint8Array(
            fs.readFileSync(path.join(path.dirname(file), decodeURIComponent(address)))),
    });
    return report.issues.messages.filter(issue => issue.severity <= WARNING)
        .map(issue => `${file}: ${issue.pointer}: ${issue.message}`);
}

async function main(folder) {
    let validator;
    try {
        validator = require('gltf-validator');
    } catch (error) {
        if (error.code !== 'MODULE_NOT_FOUND') throw error;
        console.log('skipped: run `npm install --prefix build gltf-validator`');
        return SKIPPED;
    }
    const models = modelsIn(folder);
    const faults = [];
    for (const file of models) faults.push(...await faultsOf(validator, file));
    for (const fault of faults) console.error(fault);
    console.log(`${models.length} models, ${faults.length} errors and warnings`);
    return models.length > 0 && faults.length === 0 ? 0 : 1;
}

main(process.argv[2]).then(status => { process.exitCode = status; });
