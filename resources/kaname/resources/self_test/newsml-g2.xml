<?xml version="1.0" encoding="UTF-8"?>
<newsItem xmlns="http://iptc.org/std/nar/2006-10-01/">
<contentMeta><headline>灯台を塗り直し</headline></contentMeta>
<contentSet><inlineXML>
<p>月見島の灯台が百年ぶりに塗り直された。</p>
<p>作業には島の住民四十人が加わり、三日かけて白い壁をよみがえらせた。町は来月から内部を公開する。</p>
</inlineXML></contentSet>
</newsItem>
