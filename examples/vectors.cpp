// LeetCode's C++ interface, over boardsolve.
#include <boardsolve.h>

#include <iostream>
#include <stdexcept>
#include <string>
#include <vector>

class Solution {
public:
    void solve(std::vector<std::vector<char>> &board) {
        std::vector<char *> rows;
        int width = board.empty() ? 0 : static_cast<int>(board[0].size());
        for (auto &row : board) {
            if (row.size() != board[0].size()) throw std::invalid_argument("rows differ in length");
            rows.push_back(row.data());
        }
        // Without the ::, the name would mean this method.
        ::solve(rows.data(), static_cast<int>(rows.size()), &width);
    }
};

int main() {
    std::vector<std::vector<char>> board = {{'X', 'X', 'X'}, {'X', 'O', 'X'}, {'X', 'X', 'O'}};
    Solution().solve(board);
    for (const auto &row : board) std::cout << std::string(row.begin(), row.end()) << '\n';
}
