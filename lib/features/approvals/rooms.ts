export const ownRooms = async (_: unknown): Promise<{ id: string; name: string }[]> => []
export const announce = async (..._: unknown[]): Promise<void> => {}
