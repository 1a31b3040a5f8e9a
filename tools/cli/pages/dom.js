// Users' text reaches the page only as text nodes, through these functions.
'use strict';

const data = JSON.parse(document.getElementById('data').textContent);

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.flat());
  return element;
}

function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

// The lines of a diff get their colours.
function codeBlock(code) {
  const kindOf = line => code.startsWith('@@ ') && {'-': 'bad', '+': 'good'}[line[0]] || '';
  return html('pre', {}, code.split('\n').map(line => html('code', {class: kindOf(line)}, `${line}\n`)));
}

// In a fact with code, backticks mark names.
function factValue(text, code) {
  if (code === undefined) return [text];
  const sentence = text.split('`').map((part, i) => i % 2 ? html('code', {}, part) : part);
  return code ? [...sentence, codeBlock(code)] : sentence;
}

function factList(facts) {
  return html('dl', {}, facts.flatMap(([name, text, code]) =>
    [html('dt', {}, name), html('dd', {}, factValue(text, code))]));
}

// A cell is text, or {text, href}. Only a web address, or a place on this page, becomes a link.
function cellContent(cell) {
  return /^(https?:\/\/|#)/.test(cell.href ?? '') ? html('a', {href: cell.href}, cell.text) : cell.text ?? cell;
}

function table([head, ...rows], isText) {
  const row = (tag, cells) => html('tr', {}, cells.map(cell => html(tag, {}, cellContent(cell))));
  return html('div', {class: 'scroll'},
              html('table', {class: isText ? 'text' : ''}, row('th', head), rows.map(r => row('td', r))));
}

document.title = data.title;
document.body.append(html('h1', {}, data.title), factList(data.facts));
