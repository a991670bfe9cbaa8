import { createElement } from 'react'
import { renderToStaticMarkup } from 'react-dom/server'
import { expect, test } from 'vitest'
import MarkdownView from './markdown-view'

const render = (text: string) => renderToStaticMarkup(createElement(MarkdownView, null, text))

test('raw HTML stays text', () => {
  expect(render('a <img src=x onerror=alert(1)> **b**')).toContain(
    'a &lt;img src=x onerror=alert(1)&gt; <strong>b</strong>',
  )
})

test('an image is a link, and loads nothing', () => {
  const html = render('![chart](https://pictures.example/a.png)')
  expect(html).toContain('href="https://pictures.example/a.png"')
  expect(html).not.toMatch(/<img|<link/)
})

test('a script address is no link', () => {
  expect(render('[here](javascript:alert(1))')).toContain('<p>here</p>')
})
