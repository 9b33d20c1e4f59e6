/** The game section. It is fixed text: nothing from a puzzle goes in this way. */

const LENS = "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.5 15.5L21 21M7.5 10.5h6";
const ICONS = {
  undo: "M8 5L4 9l4 4M4 9h10.5a5 5 0 0 1 0 10H10",
  redo: "M16 5l4 4-4 4M20 9H9.5a5 5 0 0 0 0 10H14",
  erase: "M9 5h12v14H9l-6.5-7zM12 9.5l5 5M17 9.5l-5 5",
  notes: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  fill: "M4 4h16v16H4zM8.5 8.5h.1M12 8.5h.1M15.5 8.5h.1M8.5 12h.1M15.5 12h.1M8.5 15.5h.1M12 15.5h.1",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 20.5h4",
  play: "M5 12.5l4.5 4.5L19 7",
  close: "M7 7l10 10M17 7L7 17",
  pause: "M9 6v12M15 6v12",
  resume: "M8 5l11 7-11 7z",
  larger: `${LENS}M10.5 7.5v6`,
  smaller: LENS,
};

/** @param {keyof ICONS} name */
const icon = (name) =>
  `<svg class="icon icon-${name}" viewBox="0 0 24 24" aria-hidden="true"><path d="${ICONS[name]}"/></svg>`;

/** @param {keyof ICONS} name */
const tool = (name) => `<button id="${name}">${icon(name)}<span data-word="${name}"></span></button>`;

export const MARKUP = `
<div id="play-area">
  <div id="heading">
    <div id="titles">
      <h1 id="name"></h1>
      <p><span id="level"></span> · <span id="id"></span></p>
    </div>
    <div id="score">
      <p id="time" role="timer">0:00</p>
      <p id="mistakes-box"><span data-word="mistakes"></span> <b id="mistakes">0</b></p>
      <button id="pause">${icon("pause")}${icon("resume")}</button>
    </div>
    <button id="zoom" hidden>${icon("larger")}${icon("smaller")}</button>
  </div>
  <div id="stage">
    <div id="viewport" tabindex="-1"><div id="surface"></div></div>
    <div id="rulers" aria-hidden="true"></div>
    <button id="resume" class="primary" data-word="unpause" hidden></button>
  </div>
  <div id="console">
    <div id="coach" role="status"><p><strong id="coach-title"></strong> <span id="coach-text"></span></p></div>
    <div id="tools">${tool("undo")}${tool("redo")}${tool("erase")}${tool("notes")}${tool("fill")}</div>
    <button id="dismiss">${icon("close")}</button>
    <button id="hint">${icon("hint")}${icon("play")}<span id="hint-label"></span></button>
    <button id="next" class="primary" data-word="next_puzzle"></button>
    <button id="conceal" class="primary" data-word="hide_solution"></button>
  </div>
  <div id="panel"></div>
  <p id="held" data-word="held" hidden></p>
  <p id="unsaved" role="status" data-word="unsaved" hidden></p>
</div>
<div id="more">
  <div id="about">
    <p id="rules"></p>
    <p id="needs-box"><strong data-word="needs"></strong>: <span id="needs"></span></p>
    <p id="key-help"></p>
  </div>
  <div>
    <label id="marking-box" class="check"><input id="marking" type="checkbox"> <span data-word="mark_mistakes"></span></label>
    <label id="clashes-box" class="check"><input id="clashes" type="checkbox"> <span data-word="mark_clashes"></span></label>
  </div>
  <div class="buttons">
    <button id="restart" data-word="restart"></button>
    <button id="reveal"></button>
    <button id="copy" data-word="copy"></button>
    <button id="save-puzzle" data-word="save_puzzle"></button>
    <button id="save-solution" data-word="save_solution"></button>
  </div>
</div>
<div id="printout"></div>
`;
