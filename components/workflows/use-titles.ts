import { useMemo } from 'react'
import { useOperation } from '@/components/shell'

export interface Titles {
  workflow(name: string): string
  agent(name: string): string
  step(workflow: string, name: string): string
}

/** What the library calls things, in the reader's language. Whatever has no title there goes by its name. */
export function useTitles(): Titles {
  const { data } = useOperation('library.list', {}, { staleTime: 60_000 })
  return useMemo(() => {
    const entries = new Map(data?.map((entry) => [`${entry.kind}/${entry.name}`, entry]))
    return {
      workflow: (name) => entries.get(`workflow/${name}`)?.title ?? name,
      agent: (name) => entries.get(`agent/${name}`)?.title ?? name,
      step: (workflow, name) =>
        entries.get(`workflow/${workflow}`)?.steps?.find(({ phase }) => phase === name)?.title ?? name,
    }
  }, [data])
}
