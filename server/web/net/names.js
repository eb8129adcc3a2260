// A name to offer to a newcomer.

const TRAITS =
  "Amber Bold Brisk Calm Clever Dapper Gentle Jolly Keen Lucky Merry Nimble Plucky Quiet Silver Sunny Swift Velvet Wily Witty".split(
    " ",
  );
const ANIMALS =
  "Beaver Crane Dormouse Falcon Ferret Finch Gecko Hare Hedgehog Ibis Lark Lynx Magpie Marten Newt Panda Puffin Robin Seal Wren".split(
    " ",
  );

export function madeUpName() {
  return [TRAITS, ANIMALS]
    .map((words) => words[Math.floor(Math.random() * words.length)])
    .join(" ");
}
