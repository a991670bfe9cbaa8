import type { ReactNode } from 'react'

export function Logo(): ReactNode {
  return (
    <svg viewBox="0 0 32 32" aria-hidden="true" className="size-7 shrink-0">
      <rect width="32" height="32" rx="7" fill="#3451d1" />
      <path fill="#fff" d="M7 7h4v3h3V7h4v3h3V7h4v18h-5.5v-6a3.5 3.5 0 0 0-7 0v6H7z" />
    </svg>
  )
}
