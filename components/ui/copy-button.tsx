'use client'

import { Check, Copy } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { toast } from 'sonner'
import { common } from '@/lib/shared/messages/common'
import { Button, type ButtonProps, IconButton } from './button'
import { useT } from './locale'

// `navigator.clipboard` is missing on plain HTTP, which is how an office network often reaches a self-hosted app.
async function copyText(text: string): Promise<void> {
  if (navigator.clipboard) return navigator.clipboard.writeText(text)
  const fill = (event: ClipboardEvent) => {
    event.preventDefault()
    event.clipboardData?.setData('text/plain', text)
  }
  document.addEventListener('copy', fill)
  const copied = document.execCommand('copy')
  document.removeEventListener('copy', fill)
  if (!copied) throw new Error('The browser refused to copy')
}

/** An icon alone, or a full button when it has children. */
export function CopyButton({
  text,
  label,
  children,
  ...props
}: ButtonProps & { text: string; label?: string }): ReactNode {
  const t = useT()
  const [copied, setCopied] = useState(false)
  const icon = copied ? Check : Copy
  const onClick = () =>
    copyText(text).then(
      () => {
        setCopied(true)
        setTimeout(() => setCopied(false), 1500)
      },
      () => toast.error(t(common.copyFailed)),
    )
  if (!children) {
    return (
      <IconButton
        size="sm"
        {...props}
        icon={icon}
        label={copied ? t(common.copied) : (label ?? t(common.copy))}
        onClick={onClick}
      />
    )
  }
  return (
    <Button {...props} icon={icon} onClick={onClick}>
      {copied ? t(common.copied) : children}
    </Button>
  )
}
