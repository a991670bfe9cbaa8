// The authorization pages are plain forms without a script, because AI clients open them in windows of their own.
import { hash } from 'node:crypto'
import type { Locale } from '@/lib/shared/i18n'
import { Html, html } from './html'

const style = `
:root{color-scheme:light dark;--page:#fafafa;--card:#fff;--line:#e5e5e9;--input:#d0d0d7;--text:#18181b;--quiet:#5f5f6a;
--accent:#3451d1;--on-accent:#fff;--warning:#8a5200;--warning-soft:#fdf4de;--danger:#bf1f2b;--danger-soft:#fdeeee}
@media(prefers-color-scheme:dark){:root{--page:#151517;--card:#18181b;--line:#2c2c31;--input:#414148;--text:#ededf0;
--quiet:#a3a3ad;--accent:#93a7ff;--on-accent:#10142b;--warning:#f0bb55;--warning-soft:#2e2410;--danger:#ff9094;--danger-soft:#35181a}}
*{box-sizing:border-box;margin:0}
body{max-width:30rem;margin:0 auto;padding:7vh 1rem 2rem;background:var(--page);color:var(--text);overflow-wrap:anywhere;
font:14px/1.5 system-ui,-apple-system,"Segoe UI",Roboto,"PingFang SC","Microsoft YaHei","Noto Sans CJK SC",sans-serif}
header{display:flex;align-items:center;gap:.5rem;margin-bottom:1rem;font-size:15px;font-weight:600}
main,form{display:grid;gap:1rem;grid-template-columns:minmax(0,1fr)}
main{padding:1.5rem;border:1px solid var(--line);border-radius:12px;background:var(--card)}
h1{font-size:18px;font-weight:600}h2{font-size:inherit;font-weight:600}
label{display:grid;gap:.375rem;font-weight:500}
input,button{height:2.25rem;padding:0 .75rem;border:1px solid var(--input);border-radius:6px;background:none;color:inherit;font:inherit}
button{font-weight:500;cursor:pointer}
:focus-visible{outline:2px solid var(--accent);outline-offset:1px}
ul{max-height:32vh;overflow-y:auto;padding:0;border:1px solid var(--line);border-radius:8px;list-style:none}
li{display:flex;align-items:baseline;gap:0 .5rem;padding:.375rem .75rem}li+li{border-top:1px solid var(--line)}
code{color:var(--quiet);font-size:12px}
.primary{border-color:var(--accent);background:var(--accent);color:var(--on-accent)}
.link{height:auto;padding:0;border:0;color:var(--accent);text-decoration:underline}
.buttons{display:flex;gap:.5rem}.buttons button{flex:1}
.quiet{color:var(--quiet)}
.warning,.danger{padding:.5rem .75rem;border-radius:6px}
.warning,.tag{background:var(--warning-soft);color:var(--warning)}.danger{background:var(--danger-soft);color:var(--danger)}
.tag{flex:none;margin-left:auto;padding:0 .375rem;border-radius:4px;font-size:12px}`

// No form-action, which browsers apply to the redirect to the client, and no COOP, which would cut a pop-up off from it.
const policy = `default-src 'none'; style-src 'sha256-${hash('sha256', style, 'base64')}'; img-src 'self'; base-uri 'none'; frame-ancestors 'none'`

export const browserHeaders = {
  'cache-control': 'no-store',
  'referrer-policy': 'no-referrer',
}

export interface Page {
  readonly title: string
  readonly body: Html
  readonly status?: number
}

export function pageResponse(
  locale: Locale,
  { title, body, status }: Page,
  headers?: Record<string, string>,
): Response {
  const document = html`<!doctype html>
<html lang="${locale}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Gatehouse</title>
<link rel="icon" href="/icon.svg">
<style>${new Html(style)}</style>
</head>
<body>
<header><img src="/icon.svg" alt="" width="28" height="28">Gatehouse</header>
<main><h1>${title}</h1>${body}</main>
</body>
</html>`
  return new Response(document.text, {
    status,
    headers: {
      ...browserHeaders,
      'content-type': 'text/html; charset=utf-8',
      'content-security-policy': policy,
      'x-frame-options': 'DENY',
      'x-content-type-options': 'nosniff',
      ...headers,
    },
  })
}
