"""Personal names: found by the words around them, and made up for training."""

import random
from collections.abc import Iterator

import regex

from engine.text.segments import Span

_SURNAMES = (
    "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗高郑梁谢宋唐许韩邓冯曹彭曾肖田董潘袁蔡蒋余于杜叶程魏苏吕丁"
    "任卢姚沈钟姜崔谭陆范汪廖石金韦贾夏傅方邹熊白孟秦邱侯江尹薛闫段雷龙黎史陶贺毛郝顾龚邵万钱严武戴莫"
    "孔汤康易乔赖洪萧庄施柯颜游詹简温纪欧朴阮"
)
_GIVEN = (
    "伟芳娜敏静丽强磊军洋勇艳杰娟涛明超秀霞平刚桂英华玉兰萍红玲燕彬鹏辉建国志文斌宇浩凯俊佳颖欣怡婷雅"
    "雯琪萱涵轩豪翔子梓思雨晨曦嘉慧淑惠美心怀宏家冠廷柏承恩宜君如诗雪梅莉倩晶晓丹峰波宁龙飞亮成东海林"
    "云天一可乐安德立中生爱友月春秋冬永正庆世光清瑞祥芬珍琳瑶璐悦彤博睿泽昊然逸航铭哲妍蓉薇菲青山川远"
)
_FOREIGN = (
    "阿埃艾安奥巴贝本比彼波布达戴丹德迪蒂杜多恩尔菲芬夫弗福格哈海汉亨霍基吉加杰卡凯康科克肯库拉莱兰劳"
    "雷里丽利莉林琳卢鲁露伦罗洛马玛迈麦曼梅蒙米莫姆娜纳奈妮尼诺帕佩皮普奇琪乔琼瑞萨塞桑森莎史斯丝苏索"
    "塔泰坦汤特提托瓦威维沃乌西希谢辛雅亚扬耶伊尤约泽扎詹珍朱兹"
)
_SURNAME = rf"(?:欧阳|司马|上官|诸葛|[{_SURNAMES}])"
_ENDS = r"(?=\P{Han}|$)"
_TITLES = "先生|小姐|女士|太太|老师|教授|同学|医生|经理|师傅|阿姨|叔叔"
_NAME = regex.compile(
    rf"(?<=名叫|名字[叫是]|[我你他她]叫)(?![我你他她什])\p{{Han}}{{1,4}}{_ENDS}"
    rf"|(?<=叫做?){_SURNAME}\p{{Han}}{{1,2}}{_ENDS}"
    rf"|(?<=[我你他她]姓){_SURNAME}"
    rf"|{_SURNAME}[{_GIVEN}]{{0,2}}(?={_TITLES})"
    rf"|(?<=叫做?|我是|这是){_SURNAME}[{_GIVEN}]{{1,2}}"
    rf"|[{_FOREIGN}]+[·・‧•][{_FOREIGN}]+"
    r"|《[^《》]+》"
)


def find_names(text: str) -> Iterator[Span]:
    """Names that are introduced, titled or dotted, and titles of works."""
    return (match.span() for match in _NAME.finditer(text))


def invent_name(rng: random.Random) -> str:
    surname, given = rng.choice(_SURNAMES), "".join(rng.choices(_GIVEN, k=2))
    foreign = "".join(rng.choices(_FOREIGN, k=rng.randint(2, 4)))
    short = rng.choice(["小" + surname, "老" + surname, "小" + given[0], "阿" + given[0], given])
    return rng.choice([surname + given, surname + given, surname + given[0], short, foreign, foreign])
