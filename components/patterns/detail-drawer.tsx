'use client'

import type { ReactNode } from 'react'
import { type DialogProps, Drawer } from '@/components/ui'
import type { List } from './use-list'

/** The drawer of a list's selected row. */
export function DetailDrawer({ list, ...props }: Omit<DialogProps, 'open' | 'onClose'> & { list: List }): ReactNode {
  return <Drawer {...props} open={list.selected !== null} onClose={() => list.select(null)} />
}
