import { Fragment, type ReactNode } from 'react'

type Item = readonly [label: string, value: ReactNode]

/** Labelled facts. An item that is false or null is left out; a value that is missing shows as a dash. */
export function DescriptionList({ items }: { items: readonly (Item | false | null | undefined)[] }): ReactNode {
  return (
    <dl className="grid grid-cols-[minmax(5rem,max-content)_minmax(0,1fr)] items-baseline gap-x-6 gap-y-2">
      {items.map(
        (item) =>
          item && (
            <Fragment key={item[0]}>
              <dt className="max-w-40 text-muted-foreground">{item[0]}</dt>
              <dd className="wrap-anywhere dash-if-empty">{item[1]}</dd>
            </Fragment>
          ),
      )}
    </dl>
  )
}
