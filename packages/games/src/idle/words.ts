// Words are hints. They order guesses and break ties; what a press does is what decides.
import { stems } from '@benchpipe/page/words';

export const MONEY =
  stems(`coin gold(?!en) money cash balance purse wallet funds credits dollar bucks silver copper treasury
  bank yen yuan rupee pence penn[iy] shilling florin ducat moned moed monet münz geld pièce argent dinero dinheiro oro\\b
  ouro saldo solde soldi монет деньг золот баланс 金币 金幣 硬币 铜钱 銅錢 コイン 所持金 お金 円 文 코인 골드 동전 [$¢£¤¥€₹₽₩₺₫฿] 🪙 💰 💵 💲 💴`);

export const GOODS = stems(`lea[fv] tea\\b basket stock harvest crop seed bush hoja folha feuille bl[aä]tt fogli лист
  茶叶 茶葉 찻잎 🍃 🌿 🍵 🌱 🧺 🍂`);

/** A number that is about the balance, or looks like it, but is not it. */
export const STATISTIC =
  stems(`total lifetime all.time earned earnings spent made\\b best record highest sold\\b harvested
  price cost worth value each apiece per\\b rate income cps need more\\b short enough next goal target reward level lv day\\b clicks
  precio prix preis preço gesamt insgesamt ganad gagné всего цена заработ 累计 累計 总 合計 価格 价格 총
  por_(seg|clic) par_(sec|clic) pro_(sek|klick) в_сек за_клик 每秒 每次 毎秒 초당 클릭당 /\\s*(s|min|lea)`);

export const COSTS = stems(
  'cost price buy for\\b precio cuesta coût prix preis kosten preço цена стоим 价格 価格 花费 비용',
);

export const SELLS = stems('sell ship trade export_(all_)?(tea|lea) cash_in vend verkauf прода 卖 賣 出售 売 판매 팔');

export const HARVESTS = stems(
  'harvest pick pluck collect gather reap cosech récolt cueill ernt pflück colh собр 收 摘 수확',
);

export const PLANTS =
  stems(`plant(?!ation) replant sow seed sapling cutting empty sembr semill seme semer graine säen saat
  samen pflanz посад семен сажен 种植 種 种子 植え 심기 씨앗`);

export const UPGRADES =
  stems(`upgrade unlock expand extend extra additional another new_(plot|bed|land|field|terrace|row)
  (buy|add|more|clear|till)_(a_|an_)?(new_)?(plot|bed|land|field|terrace|row) faster quick speed level lv hire auto boost
  improve better locked for_sale mejor amélior verbesser erweiter улучш 升级 升級 解锁 扩 強化 拡張 업그레이드 🔒`);
