// The frame round every chart: its title, axes and legend, and its saving as a file.
// A chart is styled by attributes alone, so that it looks the same outside the page.

const frame = {width: 440, height: 260, left: 72, right: 14, top: 12, bottom: 44};
const lettering = {fill: 'currentColor', 'font-size': 12, 'font-family': 'Helvetica, Arial, sans-serif'};

const xLabel = (x, text) => svg('text', {x, y: frame.height - frame.bottom + 16, 'text-anchor': x > frame.width - 40 ? 'end' : 'middle'}, text);
const yLabel = (y, text) => svg('text', {x: frame.left - 6, y: y + 4, 'text-anchor': 'end'}, text);

function axisTitles(chart) {
  const middle = {'text-anchor': 'middle'};
  return [svg('text', {...middle, x: (frame.left + frame.width) / 2, y: frame.height - 6}, chart.xTitle),
          svg('text', {...middle, transform: `translate(12 ${(frame.top + frame.height - frame.bottom) / 2}) rotate(-90)`}, chart.yTitle)];
}

// The chart as it is shown now, on white, with its title above and its legend at the right.
function standAlone(title, picture, keys) {
  const legend = keys.map(({colour, name}, i) => svg(
    'g', {transform: `translate(${frame.width + 12} ${frame.top + 8 + 18 * i})`},
    svg('circle', {r: 5, fill: colour}), svg('text', {x: 10, y: 4}, name)));
  const content = svg('g', {}, svg('text', {y: -8, 'font-size': 14, 'font-weight': 'bold'}, title),
                      [...picture.cloneNode(true).children], legend);
  const file = svg('svg', {...lettering, color: '#222'}, svg('title', {}, title), content);
  // Only a drawing that is on the page can be measured. Another program's font may be wider.
  const box = document.body.appendChild(file).lastChild.getBBox();
  file.remove();
  const [x, y, width, height] = [box.x - 8, box.y - 8, 1.04 * box.width + 16, box.height + 16].map(Math.round);
  content.before(svg('rect', {x, y, width, height, fill: 'white'}));
  return filled(file, {width, height, viewBox: `${x} ${y} ${width} ${height}`}, []);
}

function save(title, drawing) {
  const file = new Blob([new XMLSerializer().serializeToString(drawing)], {type: 'image/svg+xml'});
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['chart'];
  html('a', {href: URL.createObjectURL(file), download: `${words.slice(0, 10).join('-')}.svg`}).click();
}

function button(attributes, onClick, ...children) {
  return Object.assign(html('button', attributes, ...children), {onclick: onClick});
}

// A key of the legend is {colour, name}. If it has `toggle`, it is a button, and may be `isHidden`.
function legendEntry({colour, name, toggle, isHidden}) {
  const dot = html('i');
  dot.style.background = colour;
  return toggle ? button({'aria-pressed': !isHidden}, toggle, dot, name) : html('span', {}, dot, name);
}

// chart: {title, xTitle, yTitle}
function figure(chart, parts, keys, buttons = []) {
  const picture = svg('svg', {...lettering, class: 'chart', role: 'img', 'aria-label': chart.title, viewBox: `0 0 ${frame.width} ${frame.height}`},
                      parts, axisTitles(chart));
  const saveShown = () => save(chart.title, standAlone(chart.title, picture, keys.filter(key => !key.isHidden)));
  return html('div', {}, html('h3', {}, chart.title), picture,
              html('div', {class: 'legend'}, keys.map(legendEntry), buttons, button({class: 'save'}, saveShown, 'Save as SVG')));
}
