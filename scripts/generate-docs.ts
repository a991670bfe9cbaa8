import fs from 'node:fs'
import { referencePages } from './reference-pages'

for (const [file, text] of Object.entries(referencePages())) fs.writeFileSync(file, text)
