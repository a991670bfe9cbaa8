import type { Page } from '@playwright/test'
import { expect, expectAccessible, phone, screenshot, test, visit } from '@/e2e/support/browser'
import { startLoopback } from '@/e2e/support/loopback'
import { addWorkflow, finish, ok, read, start, workflowKey, workflowSource } from '@/e2e/support/workflows'

const stepButton = (page: Page, name: string) =>
  page.getByRole('figure').getByRole('button', { name: new RegExp(`^${name}`) })

async function openArtifact(page: Page, name: string) {
  if (await page.getByRole('dialog').count())
    await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click()
  await page.getByRole('button', { name, exact: true }).click()
  return page.getByRole('dialog')
}

test('a run is started, watched, sent back, approved and rerun without a reload', async ({ page, app, company }) => {
  await addWorkflow(
    company,
    'release',
    'plan, approval: true',
    'code, allowParallel: true',
    'docs, allowParallel: true',
    'check, onChangesRequested: {goto: code, max: 2}',
  )
  const key = await workflowKey(company, { name: 'laptop' })
  await visit(page, app, company.admin, '/workflows')
  await page.getByRole('button', { name: 'Start a run' }).click()
  await page.getByRole('dialog').getByLabel('Workflow').selectOption('release')
  await page.getByLabel('Task').fill('Ship the invoice export')
  await page.getByLabel('The client connects with').selectOption(key.keyId)
  await expectAccessible(page)
  await screenshot(page, 'workflows-start')
  await page.getByRole('dialog').getByRole('button', { name: 'Start a run' }).click()

  const prompt = await page.getByText('Continue the Gatehouse workflow run').innerText()
  const execution_id = /"(exe_\w+)"/.exec(prompt)![1]!
  const status = () => ok(key, 'workflow_status', { execution_id })
  const first = await status()
  await expect(stepButton(page, 'plan')).toContainText('Running')
  await expect(page.getByText('# Step "plan" of workflow "release"')).toBeVisible()

  const planOf = (summary: string) => ({
    summary,
    findings: ['Totals must match'],
    artifacts: [{ name: 'plan.md', content: `# Plan\n\n${summary}` }],
  })
  await finish(key, first, planOf('Export as PDF'))
  await expect(stepButton(page, 'plan')).toContainText('Awaiting approval')
  await expect(page.getByText('Export as PDF')).toBeVisible()
  await expectAccessible(page)
  await screenshot(page, 'workflows-approval')
  await page.getByRole('button', { name: 'Send back' }).click()
  await page.getByLabel('What should change').fill('Finance needs a spreadsheet')
  await page.getByRole('dialog').getByRole('button', { name: 'Send back' }).click()
  await expect(stepButton(page, 'plan')).toContainText('Running')

  await finish(key, await status(), planOf('Export as XLSX'))
  await page.getByRole('tab', { name: 'Compare' }).click()
  await expect(page.getByText('+Export as XLSX')).toHaveCount(2)
  await screenshot(page, 'workflows-compare')
  await page.getByRole('button', { name: 'Approve', exact: true }).click()
  await expect(stepButton(page, 'docs')).toContainText('Running')
  await page.getByRole('button', { name: 'Pause' }).click()
  await expect.poll(async () => (await status()).workflow_state).toBe('paused')
  await page.getByRole('button', { name: 'Resume' }).click()
  await expect(page.getByRole('button', { name: 'Pause' })).toBeVisible()

  await finish(key, await finish(key, await finish(key, await status())), { summary: 'Good', verdict: 'approved' })
  await expect(stepButton(page, 'check')).toContainText('Completed')
  await stepButton(page, 'docs').click()
  await page.getByRole('button', { name: 'Rerun from here' }).click()
  await page.getByRole('dialog').getByRole('button', { name: 'Rerun from here' }).click()
  await expect(stepButton(page, 'check')).toContainText('Pending')

  await page.getByRole('tab', { name: 'Artifacts' }).click()
  await page.getByRole('button', { name: 'plan.md' }).last().click()
  await expect(page.getByRole('dialog').getByRole('heading', { name: 'Plan', exact: true })).toBeVisible()
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Download', exact: true }).click(),
  ])
  expect(download.suggestedFilename()).toBe('plan.md')

  await visit(page, app, company.admin, `/workflows/executions/${execution_id}?view=timeline`, 'zh-CN')
  await expect(page.getByRole('button', { name: /^plan.*已退回/ })).toBeVisible()
  await expectAccessible(page)
  await screenshot(page, 'workflows-timeline-zh')

  await start(key, 'parallel-code-review', { task: '评审发票导出的改动' })
  await finish(key, await start(key, 'release', { task: 'Add VAT numbers' }), '发票上增加税号')
  for (const [address, locale, text] of [
    ['', 'en', 'Approval requested'],
    ['/executions', 'zh-CN', '评审发票导出的改动'],
    [`/search?q=${encodeURIComponent('发票')}`, 'zh-CN', '上增加税号'],
  ] as const) {
    await visit(page, app, company.admin, `/workflows${address}`, locale)
    await expect(page.locator('td, li').getByText(text).first()).toBeVisible()
    await expectAccessible(page)
    await screenshot(page, `workflows${address.replace(/\?.*/, '').replace('/', '-')}`)
  }
  await page.setViewportSize(phone)
  await page.getByRole('link', { name: '并行代码评审', exact: true }).click()
  await expect(stepButton(page, '汇总')).toBeAttached()
  await expectAccessible(page)
  await screenshot(page, 'workflows-phone')

  for (const action of ['放弃', '删除']) {
    await page.getByRole('button', { name: action }).click()
    await page.getByRole('alertdialog').or(page.getByRole('dialog')).getByRole('button', { name: action }).click()
  }
  await expect(page.getByText('Add VAT numbers').first()).toBeVisible()
  await expect(page.getByText('评审发票导出的改动')).toHaveCount(0)
})

test('each kind of artifact is shown, and none runs a script or calls out', async ({ page, app, company, browser }) => {
  const requests: string[] = []
  const outside = await startLoopback((request, response) => {
    requests.push(request.url ?? '')
    response.end()
  })
  const script = `<script>document.getElementById('mark').textContent = 'ran'; alert(1)</script>`
  const page_ = `<p id="mark">inert</p>${script}<img src="${outside.url}/image" onerror="alert(2)"><meta http-equiv="refresh" content="0;url=${outside.url}/away">`
  const artifacts = Object.entries({
    'page.html': page_,
    'logo.svg': `<svg xmlns="http://www.w3.org/2000/svg" onload="alert(3)"><text id="mark" y="20">inert</text>${script}</svg>`,
    'notes.md': `${page_}\n\n![picture](${outside.url}/markdown) **bold**`,
    'main.py': 'def greet(name):\n    return f"Hello {name}"  # 你好\n',
    'rows.json': '[{"id":9007199254740993,"city":"上海"}]',
    'rows.csv': 'city;total\n宁波;12\n',
  }).map(([name, content]) => ({ name, content }))
  const key = await workflowKey(company)
  const { execution_id } = await finish(key, await start(key, 'bug-fix'), { summary: script, artifacts })

  // A context of its own, since the browser logs each thing that it blocks as an error.
  const guarded = await (await browser.newContext()).newPage()
  const alerts: string[] = []
  guarded.on('dialog', (dialog) => alerts.push(dialog.message()) && dialog.dismiss())
  await visit(guarded, app, company.admin, `/workflows/executions/${execution_id}?step=diagnose`)
  await expect(guarded.getByText(script)).toBeVisible()
  for (const name of ['page.html', 'logo.svg']) {
    await expect((await openArtifact(guarded, name)).frameLocator('iframe').locator('#mark')).toHaveText('inert')
  }
  await expect((await openArtifact(guarded, 'notes.md')).locator('strong')).toHaveText('bold')
  await guarded.context().close()
  await outside.close()
  expect([alerts, requests]).toEqual([[], []])

  await visit(page, app, company.admin, `/workflows/executions/${execution_id}?view=artifacts`)
  await expect((await openArtifact(page, 'main.py')).locator('span[style*=color]', { hasText: /^def$/ })).toBeVisible()
  await expectAccessible(page)
  await screenshot(page, 'workflows-code')
  await expect((await openArtifact(page, 'rows.json')).getByRole('cell')).toHaveText(['9007199254740993', '上海'])
  await expect((await openArtifact(page, 'rows.csv')).getByRole('cell')).toHaveText(['宁波', '12'])
})

test('a 2 MB artifact draws only what is in view, and can be read to its end', async ({ page, app, company }) => {
  const fill = (piece: string) => piece.repeat(Math.floor(2_030_000 / (JSON.stringify(piece).length - 2)))
  const contents = {
    'report.md': `${fill(`## Finding\n\n${'The **pool** is `exhausted` under load, and requests wait. '.repeat(5)}\n\n`)}TheEnd`,
    'source.ts': `${fill('export const total = (lines: Line[]): number => lines.reduce(add, 0) // in cents\n')}TheEnd`,
    'line.txt': `${fill('x')} TheEnd`,
  }
  const key = await workflowKey(company)
  let step = await start(key, 'bug-fix')
  for (const [name, content] of Object.entries(contents))
    step = await finish(key, step, { summary: 'Large', artifacts: [{ name, content }] })
  await visit(page, app, company.admin, `/workflows/executions/${step.execution_id}?view=artifacts`)

  for (const name of Object.keys(contents)) {
    const drawer = await openArtifact(page, name)
    await expect(drawer.locator('[data-line], .markdown h2').first()).toBeVisible()
    await drawer.locator('[tabindex="0"]').first().press('End')
    await drawer.getByText('TheEnd').scrollIntoViewIfNeeded()
    await expect(drawer.locator('[data-line], .markdown').getByText('TheEnd')).toBeVisible()
    expect(await drawer.locator('*').count(), `elements drawn for ${name}`).toBeLessThan(10_000)
  }
})

test('the library checks as one types, previews the graph, keeps a draft, saves and imports', async ({
  page,
  app,
  company,
}) => {
  await visit(page, app, company.admin, '/workflows/library')
  await screenshot(page, 'workflows-library')
  await page.getByRole('link', { name: 'New workflow' }).click()
  await expect(page.getByText('No problems found')).toBeVisible()
  await expectAccessible(page)
  await screenshot(page, 'workflows-editor')
  const editor = page.getByLabel('Markdown source')
  await editor.fill(workflowSource('ours', 'draft, dependsOn: [polish]', 'polish'))
  await expect(page.getByText('The phases wait for each other: draft → polish → draft')).toContainText('Line 5')
  await editor.fill(workflowSource('ours', 'draft', 'polish'))
  await page.reload()
  await expect(page.getByRole('figure')).toContainText('polish')
  await page.getByRole('button', { name: 'Save' }).click()
  await expect(page.getByRole('heading', { name: 'ours' })).toBeVisible()

  await visit(page, app, company.admin, '/workflows/library', 'zh-CN')
  await page.getByRole('button', { name: '导入' }).click()
  const files = ['ours', 'theirs'].map((name) => ({
    name: `${name}.md`,
    mimeType: 'text/markdown',
    buffer: Buffer.from(workflowSource(name, 'imported')),
  }))
  const chooser = page.waitForEvent('filechooser')
  await page.getByRole('button', { name: '选择文件' }).click()
  await (await chooser).setFiles(files)
  await expect(page.getByRole('dialog').getByRole('row')).toContainText(['名称', '覆盖现有', '新增'])
  await screenshot(page, 'workflows-import-zh')
  await page.getByRole('dialog').getByRole('button', { name: '导入' }).click()
  await expect(page.getByRole('button', { name: 'theirs' })).toBeVisible()
  expect((await read(company, 'workflow_details/ours')).phases).toMatchObject([{ phase: 'imported' }])
})
