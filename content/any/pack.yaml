system: any
title: Quick answers
