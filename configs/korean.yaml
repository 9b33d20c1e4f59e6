# A book in Korean.
# It needs the cjk extra, or an installed Hangul font.
title: 매일 스도쿠
subtitle: 하루 한 장, 두뇌 체조
author: 예시 출판사
year: 2026
language: ko
seed: sample-korean
layout: 4
hints: true
cover: {colour: teal}
sections:
  - {title: 몸풀기, size: 6, level: easy, count: 8}
  - {title: 기본, size: 9, level: easy, count: 16}
  - {title: 도전, size: 9, level: hard, count: 16}
