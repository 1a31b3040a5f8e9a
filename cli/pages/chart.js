// Line charts and heat maps, as SVG.

const palette = ['#2a7de1', '#e8710a', '#1e9e6a', '#c2409b', '#8a63d2', '#b09000', '#00a0b8', '#d9453d', '#7d8a96', '#8c5a3c'];
const frame = {width: 440, height: 260, left: 62, right: 14, top: 12, bottom: 44};

const formats = {
  share: value => `${+(100 * value).toFixed(1)}%`,
  number: value => (+value.toPrecision(3)).toLocaleString('en', {maximumFractionDigits: 6}),
  seconds(value) {
    const [size, unit] = [[1, 's'], [1e-3, 'ms'], [1e-6, 'µs']].find(([least]) => value >= least) ?? [1e-9, 'ns'];
    return `${+(value / size).toPrecision(3)} ${unit}`;
  },
};

function scale([least, most], [from, to], bend = value => value) {
  const span = bend(most) - bend(least);
  return value => span === 0 ? (from + to) / 2 : from + (to - from) * (bend(value) - bend(least)) / span;
}

function extent(values) {
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}

function evenTicks([least, most]) {
  if (least === most) return [least];
  const rough = (most - least) / 5;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 5, 10].find(factor => factor * power >= rough);
  const ticks = [];
  for (let i = Math.ceil(least / step - 1e-9); i * step <= most + step / 1e9; i++) ticks.push(i * step);
  return ticks;
}

function logTicks([least, most]) {
  if (most / least < 8) return evenTicks([least, most]);
  const ticks = [];
  for (let power = Math.floor(Math.log10(least)); 10 ** power <= most; power++) {
    ticks.push(...(most / least > 300 ? [1] : [1, 2, 5]).map(factor => factor * 10 ** power));
  }
  return ticks.filter(tick => tick >= least && tick <= most);
}

function thinned(items, most) {
  return items.filter((_, i) => i % Math.ceil(items.length / most) === 0);
}

function figure(title, xTitle, parts, below = []) {
  const xCaption = svg('text', {x: (frame.left + frame.width) / 2, y: frame.height - 6, 'text-anchor': 'middle'}, xTitle);
  const picture = svg('svg', {class: 'chart', role: 'img', 'aria-label': title, viewBox: `0 0 ${frame.width} ${frame.height}`},
                      parts, xCaption);
  return html('div', {}, html('h3', {}, title), picture, below);
}

const xLabel = (x, text) => svg('text', {x, y: frame.height - frame.bottom + 16, 'text-anchor': x > frame.width - 40 ? 'end' : 'middle'}, text);
const yLabel = (y, text) => svg('text', {x: frame.left - 6, y: y + 4, 'text-anchor': 'end'}, text);

// chart: {title, xTitle, format, log, xNames, series: [{name, colour, marks, points: [{x, y, low, high, note}]}]}
function lineChart(chart) {
  const points = chart.series.flatMap(series => series.points);
  const [least, most] = extent(points.flatMap(point => [point.low ?? point.y, point.high ?? point.y]));
  const ys = chart.log ? [least / 1.1, most * 1.1] : [0, chart.format === 'share' ? 1 : most * 1.05 || 1];
  const xs = extent(points.map(point => point.x));
  const x = scale(xs, [frame.left + 6, frame.width - frame.right]);
  const y = scale(ys, [frame.height - frame.bottom, frame.top], chart.log ? Math.log : undefined);
  const format = formats[chart.format];

  const parts = (chart.log ? logTicks : evenTicks)(ys).flatMap(tick => [
    svg('path', {class: 'axis', d: `M${frame.left} ${y(tick)}H${frame.width - frame.right}`}), yLabel(y(tick), format(tick))]);
  const xTicks = chart.xNames ? thinned([...new Set(points.map(point => point.x))].sort((a, b) => a - b), 4) : evenTicks(xs);
  parts.push(...xTicks.map(tick => xLabel(x(tick), chart.xNames?.[tick] ?? formats.number(tick))));

  const legend = chart.series.map((series, i) => {
    const colour = palette[(series.colour ?? i) % palette.length];
    const trace = key => series.points.map(point => `${x(point.x)},${y(point[key] ?? point.y)}`);
    parts.push(svg('polygon', {fill: colour, opacity: 0.2, points: [...trace('high'), ...trace('low').reverse()].join(' ')}),
               svg('polyline', {fill: 'none', stroke: colour, 'stroke-width': 1.6, points: trace('y').join(' ')}));
    for (const point of series.points) {
      const marked = series.marks?.includes(point.x);
      parts.push(svg('circle', {cx: x(point.x), cy: y(point.y), r: marked ? 5 : 2, fill: colour, class: marked ? 'mark' : ''},
                     svg('title', {}, `${series.name}: ${format(point.y)}\n${point.note ?? point.x}`)));
    }
    const dot = html('i');
    dot.style.background = colour;
    return html('span', {}, dot, series.name);
  });
  return figure(chart.title, chart.xTitle, parts, html('div', {class: 'legend'}, legend));
}

// map: {title, xTitle, yTitle, xs, ys, cells: [{x, y, share}]}
function heatMap(map) {
  const width = (frame.width - frame.left - frame.right) / map.xs.length;
  const height = (frame.height - frame.top - frame.bottom) / map.ys.length;
  const left = value => frame.left + width * map.xs.indexOf(value);
  const top = value => frame.height - frame.bottom - height * (map.ys.indexOf(value) + 1);
  const colour = share => `hsl(${255 - 205 * share} 62% ${22 + 48 * share}%)`;
  const parts = map.cells.map(cell => svg(
    'rect', {x: left(cell.x), y: top(cell.y), width: width + 0.3, height: height + 0.3, fill: colour(cell.share)},
    svg('title', {}, `${map.xTitle} ${cell.x}, ${map.yTitle} ${cell.y}: ${formats.share(cell.share)}`)));
  parts.push(...thinned(map.xs, 8).map(value => xLabel(left(value) + width / 2, `${value}`)),
             ...thinned(map.ys, 10).map(value => yLabel(top(value) + height / 2, `${value}`)),
             svg('text', {transform: `translate(12 ${frame.height / 2 - 16}) rotate(-90)`, 'text-anchor': 'middle'}, map.yTitle));
  const legend = [0, 0.25, 0.5, 0.75, 1].map(share => {
    const dot = html('i');
    dot.style.background = colour(share);
    return html('span', {}, dot, formats.share(share));
  });
  return figure(map.title, map.xTitle, parts, html('div', {class: 'legend'}, legend));
}

// Each section: {title, table, notes, charts, maps}, all but the title optional.
document.body.append(...data.sections.map(section => html(
  'section', {}, html('h2', {}, section.title), section.table ? table(section.table) : [],
  html('ul', {}, (section.notes ?? []).map(note => html('li', {}, note))),
  html('div', {class: 'cards'}, (section.charts ?? []).map(lineChart), (section.maps ?? []).map(heatMap)))));
