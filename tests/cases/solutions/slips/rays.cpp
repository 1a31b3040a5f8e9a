#include <cctype>
#include <set>
#include <string>
#include <vector>
using namespace std;

typedef pair<int,int> pii;

class Game{
public:
	Game(int m,int n,const vector<string>& src):R(m),C(n){
		// 테두리를 벽으로 감싼다
		a.assign(R+2,string(C+2,'*'));
		for(int i=1;i<=R;i++){
			for(int j=1;j<=C;j++){
				a[i][j]=src[i-1][j-1];
				if(isupper(a[i][j])){
					rest.insert(a[i][j]);
					where[a[i][j]-'A'].push_back(pii(i,j));
				}
			}
		}
	}

	bool finished() const{
		return rest.empty();
	}

	// 지운 글자를 돌려준다. 없으면 0
	char step(){
		for(char ch:rest){
			if(linked(ch)){
				wipe(ch);
				return ch;
			}
		}
		return 0;
	}

private:
	int R,C;
	vector<string> a;
	set<char> rest;
	vector<pii> where[26];

	// 상하좌우로 빛을 쏴서 닿는 칸
	vector<pii> shoot(pii p) const{
		static const int mv[4][2]={{0,1},{0,-1},{1,0},{-1,0}};
		vector<pii> out;
		for(int d=0;d<4;d++){
			int x=p.first+mv[d][0];
			int y=p.second+mv[d][1];
			while(a[x][y]=='.'){
				out.push_back(pii(x,y));
				x+=mv[d][0];
				y+=mv[d][1];
			}
			if(a[x][y]==a[p.first][p.second])
				out.push_back(pii(x,y));
		}
		return out;
	}

	bool linked(char ch) const{
		pii s=where[ch-'A'][0];
		pii e=where[ch-'A'][1];
		vector<pii> u=shoot(s);
		vector<pii> v=shoot(e);
		set<pii> lit(u.begin(),u.end());
		if(lit.count(e)) return true;
		for(size_t i=0;i<v.size();i++){
			if(lit.count(v[i])) return true;
		}
		return false;
	}

	void wipe(char ch){
		for(const pii& p:where[ch-'A']){
			a[p.first][p.second]='.';
		}
		rest.erase(ch);
	}
};

string solution(int m,int n,vector<string> board){
	Game g(m,n,board);
	string ans="";
	while(!g.finished()){
		char c=g.step();
		if(c==0){
			ans="IMPOSSIBLE";
			break;
		}
		ans+=c;
	}
	return ans;
}
