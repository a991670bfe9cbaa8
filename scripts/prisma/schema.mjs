import fs from 'node:fs'
import path from 'node:path'

export const dialects = ['sqlite', 'postgresql']

export function readModels(folder) {
  const files = fs.readdirSync(folder).filter((name) => name.endsWith('.prisma'))
  return files
    .sort()
    .map((name) => fs.readFileSync(path.join(folder, name), 'utf8'))
    .join('\n')
}

export const withDatasource = (models, dialect) => `datasource db {\n  provider = "${dialect}"\n}\n${models}`
