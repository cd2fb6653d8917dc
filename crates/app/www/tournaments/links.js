// The routes of the tournament pages. People keep and print these links, so no route may change.

export const tournamentRoutes = {
  new: "#/tournaments/new",
  /** @type {(code: string) => string} */
  slip: (code) => `#/tournaments/slip/${code}`,
  /** @type {(held: { id: string, token: string }) => string} */
  organiser: ({ id, token }) => `#/tournaments/organiser/${id}/${token}`,
  /** @type {(id: string) => string} */
  watch: (id) => `#/tournaments/watch/${id}`,

  // These routes hold no secret. Each page finds its token in this device's storage.
  /** @type {(held: { id: string, player: number }) => string} */
  player: ({ id, player }) => `#/tournaments/player/${id}/${player}`,
  /** @type {(id: string) => string} */
  run: (id) => `#/tournaments/run/${id}`,
  /** @type {(id: string, player?: number) => string} */
  slips: (id, player) => `#/tournaments/slips/${id}${player === undefined ? "" : `/${player}`}`,
  /** @type {(id: string, round: number) => string} */
  pairings: (id, round) => `#/tournaments/pairings/${id}/${round}`,
  /** @type {(id: string, round: number) => string} */
  results: (id, round) => `#/tournaments/results/${id}/${round}`,
  /** @type {(id: string) => string} */
  lessons: (id) => `#/tournaments/lessons/${id}`,
};
