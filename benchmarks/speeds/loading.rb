# Times the engine of a checkout of 18xx.games, for loading.py: ruby --yjit loading.rb CHECKOUT RECORD
# Each line of input says whether to check every action. The answer is the CPU seconds and the scores.
require 'json'

checkout, record = ARGV
abort 'This Ruby has no YJIT.' unless defined?(RubyVM::YJIT) && RubyVM::YJIT.enabled?
require File.expand_path('lib/engine', checkout)
LOGGER.level = Logger::FATAL # as in production
$stdout.sync = true

$stdin.each_line(chomp: true) do |mode|
  began = Process.clock_gettime(Process::CLOCK_PROCESS_CPUTIME_ID)
  game = Engine::Game.load(record, strict: mode == 'strict').maybe_raise!
  seconds = Process.clock_gettime(Process::CLOCK_PROCESS_CPUTIME_ID) - began
  puts JSON.generate([seconds, game.result.values.sort])
end
