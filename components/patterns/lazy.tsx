'use client'

import dynamic from 'next/dynamic'
import { Skeleton } from '@/components/ui'

// Their libraries are large, so only a page that shows one loads it.
export const Markdown = dynamic(() => import('./markdown-view'), {
  ssr: false,
  loading: () => <Skeleton className="w-2/3" />,
})
export const TimeChart = dynamic(() => import('./chart-view'), {
  ssr: false,
  loading: () => <Skeleton className="h-56" />,
})
