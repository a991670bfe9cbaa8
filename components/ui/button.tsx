'use client'

import { LoaderCircle, type LucideIcon } from 'lucide-react'
import Link from 'next/link'
import type { ComponentProps, ReactNode } from 'react'
import { cn } from './cn'

const variants = {
  primary: 'bg-accent text-accent-foreground shadow-xs hover:bg-accent/90',
  secondary: 'border border-input bg-surface shadow-xs hover:bg-muted',
  ghost: 'text-muted-foreground hover:bg-muted hover:text-foreground',
  danger: 'border border-danger/40 bg-surface text-danger shadow-xs hover:bg-danger-soft',
}
const sizes = { sm: 'h-7 px-2 text-xs', md: 'h-8 px-3 text-sm' }

export interface ButtonLook {
  variant?: keyof typeof variants
  size?: keyof typeof sizes
  icon?: LucideIcon
}

const buttonClass = ({ variant = 'secondary', size = 'md' }: ButtonLook = {}): string =>
  cn(
    'inline-flex shrink-0 items-center justify-center gap-1.5 whitespace-nowrap rounded-md font-medium disabled:opacity-50',
    variants[variant],
    sizes[size],
  )

export type ButtonProps = ComponentProps<'button'> & ButtonLook & { loading?: boolean }

export function Button({ variant, size, icon: Icon, loading, className, children, ...props }: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      {...props}
      disabled={props.disabled || loading}
      className={cn(buttonClass({ variant, size }), className)}
    >
      {loading ? <LoaderCircle className="animate-spin" /> : Icon && <Icon />}
      {children}
    </button>
  )
}

export function IconButton({
  label,
  className,
  ...props
}: ButtonProps & { label: string; icon: LucideIcon }): ReactNode {
  return (
    <Button
      variant="ghost"
      aria-label={label}
      title={label}
      {...props}
      className={cn('px-0', props.size === 'sm' ? 'w-7' : 'w-8', className)}
    />
  )
}

type LinkButtonProps = ComponentProps<'a'> & ButtonLook & { href: string }

/** A link that looks like a button. With `download`, the browser fetches it and the router stays out. */
export function LinkButton({ variant, size, icon: Icon, className, children, ...props }: LinkButtonProps): ReactNode {
  const Anchor = props.download ? 'a' : Link
  return (
    <Anchor {...props} className={cn(buttonClass({ variant, size }), className)}>
      {Icon && <Icon />}
      {children}
    </Anchor>
  )
}
