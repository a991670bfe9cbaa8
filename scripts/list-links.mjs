// Notes the links that Next's build made to packages, so that an installed copy can make them again.
import fs from 'node:fs'

const folder = '.next/node_modules'
const inScope = (scope) => fs.readdirSync(`${folder}/${scope}`).map((name) => `${scope}/${name}`)
const names = fs.readdirSync(folder).flatMap((name) => (name.startsWith('@') ? inScope(name) : name))
fs.writeFileSync('.next/linked-packages.json', JSON.stringify(names))
