// The routes of the tournament pages. People keep and print these, so none may change.

export const tournamentRoutes = {
  new: "#/tournaments/new",
  /** @type {(code: string) => string} */
  slip: (code) => `#/tournaments/slip/${code}`,
  /** @type {(held: { id: string, token: string }) => string} */
  organiser: ({ id, token }) => `#/tournaments/organiser/${id}/${token}`,
  /** @type {(id: string) => string} */
  watch: (id) => `#/tournaments/watch/${id}`,

  // These hold no secret: each finds its token among this device's.
  /** @type {(held: { id: string, player: number }) => string} */
  player: ({ id, player }) => `#/tournaments/player/${id}/${player}`,
  /** @type {(id: string) => string} */
  run: (id) => `#/tournaments/run/${id}`,
  /** @type {(id: string, player?: number) => string} */
  slips: (id, player) => `#/tournaments/slips/${id}${player === undefined ? "" : `/${player}`}`,
  /** @type {(id: string) => string} */
  lessons: (id) => `#/tournaments/lessons/${id}`,
};
