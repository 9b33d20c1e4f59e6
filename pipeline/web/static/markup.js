/** The game section. It is fixed text: nothing from a puzzle goes in this way. */

export const MARKUP = `
<div id="heading">
  <div>
    <h1 id="name"></h1>
    <p><span id="level"></span> · <span id="id"></span></p>
  </div>
  <dl>
    <div id="mistakes-box"><dt data-word="mistakes"></dt><dd id="mistakes">0</dd></div>
    <div><dt data-word="time"></dt><dd id="time" role="timer">0:00</dd></div>
  </dl>
</div>
<div id="stage"></div>
<div id="panel">
  <div id="keys"></div>
  <div id="tools">
    <button id="undo" data-word="undo"></button>
    <button id="redo" data-word="redo"></button>
    <button id="erase" data-word="erase"></button>
    <button id="notes" data-word="notes" aria-pressed="false"></button>
    <button id="fill" data-word="fill"></button>
  </div>
  <div id="coach" class="card">
    <div role="status"><strong id="coach-title"></strong> <span id="coach-text"></span></div>
    <button id="hint" class="primary"></button>
  </div>
  <div id="about">
    <p id="rules"></p>
    <p><strong data-word="needs"></strong>: <span id="needs"></span></p>
    <p id="key-help"></p>
  </div>
  <div class="buttons">
    <button id="reveal" aria-pressed="false"></button>
    <button id="restart" data-word="restart"></button>
    <button id="copy" data-word="copy"></button>
    <button id="save-puzzle" data-word="save_puzzle"></button>
    <button id="save-solution" data-word="save_solution"></button>
  </div>
  <label id="marking-box" class="check"><input id="marking" type="checkbox"> <span data-word="mark_mistakes"></span></label>
  <p id="unsaved" data-word="unsaved" hidden></p>
</div>
`;
