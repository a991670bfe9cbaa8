// Notes the links that Next's build made to packages, so that an installed copy can make them again.
import fs from 'node:fs'

const folder = '.next/node_modules'
const inScope = (scope) => fs.readdirSync(`${folder}/${scope}`).map((name) => `${scope}/${name}`)
const names = fs.readdirSync(folder).flatMap((name) => (name.startsWith('@') ? inScope(name) : name))

// An installed copy finds each package by name alone, so it could not tell two versions apart.
const nested = names.filter((name) => fs.readlinkSync(`${folder}/${name}`).split('node_modules').length > 2)
if (nested.length > 0) throw new Error(`Add these to the bundled packages in next.config.ts: ${nested.join(', ')}`)
fs.writeFileSync('.next/linked-packages.json', JSON.stringify(names))
