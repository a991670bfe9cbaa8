import { useFormat } from '@/components/shell'

type Figures = Partial<Record<'pieces' | 'grossWeight' | 'volume', string | number | null>>

/** A row with its pieces, weight and volume written for reading. */
export function useFigures(): <Row extends Figures>(row: Row) => Omit<Row, keyof Figures> & Required<Figures> {
  const format = useFormat()
  const shown = (figure: string | number | null = null) => (figure === null ? null : format.number(Number(figure), 6))
  return (row) => ({
    ...row,
    pieces: shown(row.pieces),
    grossWeight: shown(row.grossWeight),
    volume: shown(row.volume),
  })
}
