'use client'

import { type ComponentType, type ReactNode, useEffect, useState } from 'react'
import { Skeleton } from '@/components/ui'

/** Not `next/dynamic`: once React has shown a Suspense fallback, it keeps it for 300 ms. */
function lazy<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  placeholder: ReactNode,
): ComponentType<Props> {
  let loaded: Awaited<ReturnType<typeof load>> | undefined
  return function Lazy(props) {
    const [module, setModule] = useState(loaded)
    const [failure, setFailure] = useState<Error>()
    useEffect(() => {
      load().then((fresh) => {
        loaded ??= fresh
        setModule(loaded)
      }, setFailure)
    }, [])
    if (failure) throw failure
    return module ? <module.default {...props} /> : placeholder
  }
}

// Their libraries are large, so only a page that shows one loads it.
export const Markdown = lazy(() => import('./markdown-view'), <Skeleton className="w-2/3" />)
export const TimeChart = lazy(() => import('./chart-view'), <Skeleton className="h-56" />)
