// The engine that the manual's JavaScript adapter imports. Like many, it lets a turn end whenever no
// die can be played, and so knows neither the rule of both dice nor that of the higher die.
export class Game {
  constructor({ points, bar }, turn, [first, second]) {
    this.sign = turn === "black" ? 1 : -1;
    this.points = points.map((count) => count * this.sign);
    this.bar = bar[turn];
    [this.entry, this.exit] = turn === "black" ? [-1, 24] : [24, -1];
    this.dice = first === second ? [first, first, first, first] : [first, second];
  }

  landing(from, die) {
    return Math.max(-1, Math.min(24, from + die * this.sign));
  }

  allows(from, die) {
    if (from === this.entry ? !this.bar : this.bar || !(this.points[from] > 0)) return false;
    const to = this.landing(from, die);
    if (to !== this.exit) return this.points[to] > -2;
    const furthest = Math.max(...this.points.map((count, at) => (count > 0 ? Math.abs(this.exit - at) : 0)));
    const distance = Math.abs(this.exit - from);
    return furthest <= 6 && (distance === die || distance === furthest);
  }

  move(from, to, die) {
    if (!this.dice.includes(die) || to !== this.landing(from, die) || !this.allows(from, die)) return false;
    this.dice.splice(this.dice.indexOf(die), 1);
    if (from === this.entry) this.bar--;
    else this.points[from]--;
    if (to !== this.exit) this.points[to] = Math.max(this.points[to], 0) + 1;
    return true;
  }

  canEndTurn() {
    return !this.dice.some((die) => [this.entry, ...this.points.keys()].some((from) => this.allows(from, die)));
  }
}
