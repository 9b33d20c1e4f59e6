/**
 * What a mode gives the controller. The controller knows a game only by these.
 *
 * @typedef {import("./controller.js").Controller} Controller
 * @typedef {{x: number, y: number}} Point In fractions of the board's width and height.
 * @typedef {Point & {width: number, height: number}} Box
 *
 * @typedef {object} Message What is said under the board.
 * @property {string} text
 * @property {string} [title]
 * @property {boolean} [alert] Something is amiss.
 *
 * @typedef {object} Pointer Where a hint points.
 * @property {number} [cell] To be selected.
 * @property {number[]} [cells] To be brought into view with it.
 * @property {number[]} [rows] To be labelled, counting from 0.
 * @property {number[]} [columns]
 * @property {boolean} [fine] It is about marks too small to read on a large board.
 *
 * @typedef {Message & Pointer & Record<string, any>} Hint With whatever the mode needs to draw and play it.
 *
 * @typedef {object} View What is on show, beside the game itself.
 * @property {number} selected
 * @property {Hint | null} hint
 * @property {boolean} revealing The solution is shown.
 * @property {boolean} noting
 * @property {string} typed The first digit of two.
 *
 * @typedef {object} Part A board or a panel.
 * @property {HTMLElement | SVGElement} element
 * @property {(view: View) => void} show
 * @property {(key: string, event: KeyboardEvent) => boolean} [onKey] Says whether it took the key.
 * @property {() => void} [settle] Finishes what is half typed.
 *
 * @typedef {object} Surface Its element is given a box of the right shape, and fills it.
 * @property {number} aspect Width over height.
 * @property {number} comfort The width in pixels at which it is easy to read and touch.
 * @property {(cell: number) => Box} boxOf
 * @property {{rows: number, columns: number}} [lines] Equal rows and columns, which get labels.
 * @property {(pixels: number) => void} [resized] Told its new width.
 * @property {(before: any) => void} [celebrate] Called after a move, with the position before it.
 *
 * @typedef {Part & Surface} Board
 *
 * @typedef {object} Mode
 * @property {(saved: any) => boolean} isSound Could these lists, read from storage, be a position?
 * @property {boolean} solved By the rules, if the puzzle is held.
 * @property {(controller: Controller) => Board} makeBoard
 * @property {(controller: Controller) => Part} [makePanel] What stands under the board.
 * @property {(view: View) => Message} advice What to say when there is no hint.
 * @property {string} keyHelp
 * @property {() => Hint | null} nextHint Never asked of a held or solved puzzle.
 * @property {(hint: any) => void} play
 * @property {number} [firstCell] The cell selected on opening.
 * @property {(cell: number) => Message | void} [tap] A move that choosing a cell makes.
 * @property {(cell: number) => void} [erase]
 * @property {() => void} [fillNotes] With it come the Notes button and the count of mistakes.
 * @property {() => Node[]} [legend] What is printed under the board.
 *
 * @typedef {import("./game.js").Game<any> & Mode} Played
 */
export {};
