// A whole match through OpenAPI Generator's Go client, generated into ./bgrules: go run . URL
package main

import (
	"context"
	"crypto/rand"
	"encoding/hex"
	"errors"
	"fmt"
	"log"
	"os"

	"example/bgrules"
)

var ctx = context.Background()

// The app's opening array.
var start = []int32{2, 0, 0, 0, 0, -5, 0, -3, 0, 0, 0, 5, -5, 0, 0, 0, 3, 0, 5, 0, 0, 0, 0, -2}
var frame = bgrules.Frame{Start: start, FirstPoint: 0}

func main() {
	configuration := bgrules.NewConfiguration()
	configuration.Servers = bgrules.ServerConfigurations{{URL: os.Args[1]}}
	client := bgrules.NewAPIClient(configuration)
	playMatch(client)
	judgeInOwnNumbers(client)
	readRefusal(client)
}

func must[T any](answer T, _ any, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return answer
}

// Double while the cube is centred, take, and play the first move that is offered.
func decide(position bgrules.Position, graph *bgrules.FixedGraph) bgrules.Action {
	switch {
	case graph != nil:
		move := bgrules.MoveAction{Type: "move", Steps: []bgrules.FixedStepInput{}}
		for node := graph.Nodes[0]; !node.Complete; node = graph.Nodes[node.Next[0].Node] {
			move.Steps = append(move.Steps, bgrules.FixedStepInput{From: node.Next[0].From, Die: &node.Next[0].Die})
		}
		return bgrules.MoveActionAsAction(&move)
	case position.Cube.Offer != nil:
		return bgrules.CubeActionAsAction(bgrules.NewCubeAction(bgrules.CUBEACTIONTYPE_TAKE))
	case position.Cube.Owner.Get() == nil:
		return bgrules.CubeActionAsAction(bgrules.NewCubeAction(bgrules.CUBEACTIONTYPE_DOUBLE))
	}
	return bgrules.RollActionAsAction(bgrules.NewRollAction("roll"))
}

func playMatch(client *bgrules.APIClient) {
	seed := make([]byte, 32)
	if _, err := rand.Read(seed); err != nil {
		log.Fatal(err)
	}
	stream := &bgrules.DiceStream{Seed: hex.EncodeToString(seed), Index: bgrules.PtrInt32(0)}
	request := bgrules.GameRequest{Frame: &frame, Stream: stream}
	request.SetMatch(bgrules.Match{Length: 7})
	for {
		game := must(client.GamesAPI.StartGame(ctx).GameRequest(request).Execute())
		position, awaiting, fixed := game.Position, &game.Awaiting, game.Fixed
		stream.Index = game.StreamIndex
		for awaiting != nil {
			outcome := must(client.GamesAPI.ApplyAction(ctx).ActionRequest(bgrules.ActionRequest{
				Position: bgrules.PositionAsPositionOrId(&position),
				Player:   awaiting.Player,
				Action:   decide(position, fixed.Next.Get()),
				Frame:    &frame,
				Stream:   stream,
			}).Execute())
			if result := outcome.Result.Get(); result != nil && result.MatchWinner.Get() != nil {
				fmt.Println("a match to", result.Match.Get().Length, "is won by", result.Reason)
				return
			}
			position, awaiting, fixed = outcome.Position, outcome.Awaiting.Get(), outcome.Fixed
			stream.Index = outcome.StreamIndex
		}
		request = bgrules.GameRequest{Previous: &position, Frame: &frame, Stream: stream}
	}
}

func judgeInOwnNumbers(client *bgrules.APIClient) {
	for _, to := range []int32{11, 5} {
		verdict := must(client.FixedAPI.ValidateFixedMove(ctx).FixedValidateRequest(bgrules.FixedValidateRequest{
			Frame: frame,
			Board: bgrules.FixedBoard{Points: start},
			Turn:  bgrules.PLAYER_BLACK,
			Dice:  []int32{6, 5},
			Steps: []bgrules.FixedStepInput{{From: 0, To: bgrules.PtrInt32(to)}},
		}).Execute())
		if verdict.Legal {
			fmt.Println("legal:", verdict.Move.Notation)
		} else {
			fmt.Println(verdict.Reason.Code, "at", verdict.Reason.Facts.GetPoint())
		}
	}
}

func readRefusal(client *bgrules.APIClient) {
	id := "4HPwATDgc/ABMA"
	double := bgrules.CubeActionAsAction(bgrules.NewCubeAction(bgrules.CUBEACTIONTYPE_DOUBLE))
	request := bgrules.NewActionRequest(bgrules.StringAsPositionOrId(&id), bgrules.PLAYER_WHITE, double)
	_, _, err := client.GamesAPI.ApplyAction(ctx).ActionRequest(*request).Execute()
	var refusal *bgrules.GenericOpenAPIError
	if errors.As(err, &refusal) {
		problem := refusal.Model().(bgrules.Problem)
		fmt.Println(problem.Code+": it is for", problem.Facts.GetPlayer())
	}
}
