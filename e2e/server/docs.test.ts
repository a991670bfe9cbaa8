import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { referencePages } from '@/scripts/reference-pages'

const read = (file) => fs.readFileSync(file, 'utf8')
const manual = fs.readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : []))
const readmes = ['README.md', 'README.zh-CN.md']

test('the reference pages are up to date: run npm run docs', () => {
  for (const [file, text] of Object.entries(referencePages())) expect(read(file), file).toBe(text)
})

test('both READMEs list every page, and every link leads somewhere', () => {
  for (const readme of readmes)
    expect(
      manual.filter((page) => !read(readme).includes(`(${page})`)),
      readme,
    ).toEqual([])
  for (const file of [...readmes, ...manual]) {
    const targets = [...read(file).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) =>
      path.join(path.dirname(file), target),
    )
    expect(
      targets.filter((target) => !fs.existsSync(target)),
      file,
    ).toEqual([])
  }
})
