from divination.play.engine import UNSEEN
from divination.play.methods.kinds import Heap, bits
from functools import cache
MODE=1
class FirstPass:
    def __init__(self, method):
        self.m=method; self.gone=set()
    def plan(self, view):
        m=self.m; e=m.engine
        on=set(b"".join(view[at] for at in m.table))
        loose=bytes(c for c in e.pack if c not in on and c not in self.gone)
        heap=Heap(e,view,m.table,loose); bit={c:n for n,c in enumerate(heap.codes)}
        for s in e.steps(view):
            if s[0]==m.draw: continue
            cards=[view[at][-1] for at in s[1:]]
            if len(cards)==1 or self.harmless(heap,[bit[c] for c in cards]):
                self.gone.update(cards); return [s]
        return [(m.draw,)]
    def harmless(self,heap,ns):
        a,b=sorted(ns); L=len(heap.pile)
        kind=heap.kinds[heap.rules.kind[heap.codes[a]]]
        if kind==1<<a|1<<b: return True
        if heap.pair_off(kind^(1<<a|1<<b),heap.all if self.m.clears_talon else heap.laid) is None: return False
        sa=heap.mates[b]; sb=heap.mates[a]
        if a<L<=b:
            rivals=sa&heap.laid&~(1<<a)
            if not rivals: return True
            if MODE>=1 and all(heap.over[r]>>a&1 for r in bits(rivals)): return True
            if MODE>=2 and (sb&~heap.laid).bit_count()>rivals.bit_count(): return True
            if MODE>=4: return True
        if a>=L and MODE>=3:
            return (sb&~heap.laid).bit_count()>(sa&heap.laid).bit_count()
        return False
