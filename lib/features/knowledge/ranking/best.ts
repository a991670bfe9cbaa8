export interface Hit<Entry> {
  entry: Entry
  score: number
}

/** Keeps the highest-scoring entries offered, best first. Ties go to the lower id, so order never depends on history. */
export class Best<Entry extends { readonly id: string }> {
  readonly entries: Entry[] = []
  private readonly scores: number[] = []

  /** `threshold` is the lowest score that can get in, and rises as the list fills. */
  constructor(
    private readonly capacity: number,
    public threshold: number,
  ) {}

  offer(entry: Entry, score: number): void {
    if (score < this.threshold) return
    const { entries, scores } = this
    let place = entries.length
    for (; place > 0; place--) {
      const above = scores[place - 1] as number
      if (above > score || (above === score && (entries[place - 1] as Entry).id < entry.id)) break
      if (place === this.capacity) continue
      entries[place] = entries[place - 1] as Entry
      scores[place] = above
    }
    if (place === this.capacity) return
    entries[place] = entry
    scores[place] = score
    if (entries.length === this.capacity) this.threshold = scores[this.capacity - 1] as number
  }

  hits(): Hit<Entry>[] {
    return this.entries.map((entry, i) => ({ entry, score: this.scores[i] as number }))
  }
}
