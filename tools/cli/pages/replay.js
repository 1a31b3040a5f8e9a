// Steps through the moves of each board in data.games. A page of several solutions also has a
// `table`, which links to their `articles` by number, each with a title, facts and games.

const centre = ([row, col]) => `${col + 0.5},${row + 0.5}`;

function drawGround(rows) {
  const [height, width] = [rows.length, rows[0].length];
  let walls = '';
  rows.forEach((row, y) => {
    for (const run of row.matchAll(/\*+/g)) walls += `M${run.index} ${y}h${run[0].length}v1h-${run[0].length}z`;
  });
  const parts = [svg('rect', {class: 'ground', width, height}), svg('path', {class: 'walls', d: walls})];
  if (Math.max(height, width) > 30) return parts;
  for (let y = 0; y < height; y++) {
    parts.push(svg('path', {class: 'grid', d: `M0 ${y}h${width}`}),
               svg('text', {class: 'ruler', x: -0.25, y: y + 0.5}, `${y + 1}`));
  }
  for (let x = 0; x < width; x++) {
    parts.push(svg('path', {class: 'grid', d: `M${x} 0v${height}`}),
               svg('text', {class: 'ruler', x: x + 0.5, y: -0.25}, `${x + 1}`));
  }
  return parts;
}

// On a large board, tiles and routes are drawn larger than their cells, to stay readable.
function drawPosition(game, step, zoom) {
  const ends = move => [move.route[0], move.route.at(-1)].map(centre);
  const move = game.moves[step];
  const route = (points, kind) =>
    svg('polyline', {class: kind, points: points.map(centre).join(' '), 'stroke-width': 0.12 * zoom});
  const blocked = move ? [] : game.stuck.flatMap(pair => pair.routes);
  const parts = move ? [route(move.route, 'open')] : blocked.map(each => route(each.route, 'blocked'));
  for (const [letter, y, x] of game.positions[step]) {
    const place = centre([y, x]);
    const kind = move && ends(move).includes(place) ? 'tile moving' : 'tile';
    parts.push(svg('g', {class: kind, transform: `translate(${place}) scale(${zoom})`},
                   svg('rect', {x: -0.4, y: -0.4, width: 0.8, height: 0.8, rx: 0.12}),
                   svg('text', {}, letter)));
  }
  return parts.concat(blocked.map(({at: [y, x]}) => svg('circle', {
    class: 'blocker', cx: x + 0.5, cy: y + 0.5, r: 0.47 * zoom, 'stroke-width': 0.06 * zoom})));
}

function showGame(game) {
  const [height, width] = [game.board.length, game.board[0].length];
  const zoom = Math.max(1, Math.max(height, width) / 40);
  const margin = Math.max(zoom, data.ring ? 1 : 0.5);
  const position = svg('g');
  const picture = svg('svg', {
    class: 'board', role: 'img', 'aria-label': `A board of ${height} rows and ${width} columns`,
    viewBox: `${-margin} ${-margin} ${width + 2 * margin} ${height + 2 * margin}`,
  }, drawGround(game.board), position);
  picture.style.maxWidth = `${4 * (width + 2 * margin)}rem`;

  const back = html('button', {class: 'back'}, data.back);
  const next = html('button', {class: 'next'}, data.next);
  const slider = html('input', {type: 'range', min: 0, max: game.moves.length, 'aria-label': 'Move'});
  const status = html('p', {class: 'status', 'aria-live': 'polite'});
  const show = step => {
    slider.value = step;
    back.disabled = step === 0;
    next.disabled = step === game.moves.length;
    status.textContent = game.captions[step];
    position.replaceChildren(...drawPosition(game, step, zoom));
  };
  back.onclick = () => show(Number(slider.value) - 1);
  next.onclick = () => show(Number(slider.value) + 1);
  slider.oninput = () => show(Number(slider.value));
  show(0);
  return html('section', {}, html('h2', {}, game.title), factList(game.facts),
              html('div', {class: 'controls'}, back, next, slider), status, picture);
}

function showArticle(article, index) {
  return html('article', {id: index + 1}, html('h1', {}, article.title), html('a', {href: '#'}, data.top),
              factList(article.facts), article.games.map(showGame));
}

document.body.append(...data.games.map(showGame));
if (data.articles) document.body.append(table(data.table, true), ...data.articles.map(showArticle));
