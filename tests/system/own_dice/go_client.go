// A whole game through OpenAPI Generator's Go client, generated into ./bgrules: go run . URL
package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"

	"example/bgrules"
)

var ctx = context.Background()

func main() {
	configuration := bgrules.NewConfiguration()
	configuration.Servers = bgrules.ServerConfigurations{{URL: os.Args[1]}}
	client := bgrules.NewAPIClient(configuration)
	playGame(client)
	judgeInOwnNumbers(client)
	readRefusal(client)
}

func must[T any](answer T, _ any, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return answer
}

// The second player doubles, the first takes, and both play the first move that is offered.
func playGame(client *bgrules.APIClient) {
	start := must(client.GamesAPI.StartGame(ctx).GameRequest(bgrules.GameRequest{}).Execute())
	position, awaiting, graph := start.Position, &start.Awaiting, &start.Next
	for turn := 0; ; turn++ {
		request := bgrules.ActionRequest{
			Position: bgrules.PositionAsPositionOrId(&position),
			Player:   awaiting.Player,
			NextDice: must(client.GamesAPI.RollDice(ctx).DiceRequest(bgrules.DiceRequest{}).Execute()).Dice,
		}
		switch turn {
		case 1:
			request.Action = bgrules.CubeActionAsAction(bgrules.NewCubeAction(bgrules.CUBEACTIONTYPE_DOUBLE))
		case 2:
			request.Action = bgrules.CubeActionAsAction(bgrules.NewCubeAction(bgrules.CUBEACTIONTYPE_TAKE))
		default:
			steps := []bgrules.StepInput{}
			for node := graph.Nodes[0]; !node.Complete; node = graph.Nodes[node.Next[0].Node] {
				edge := node.Next[0]
				steps = append(steps, bgrules.StepInput{From: edge.From, To: edge.To, Die: &edge.Die})
			}
			request.Dice = graph.Dice
			request.Action = bgrules.MoveActionAsAction(bgrules.NewMoveAction("move", bgrules.ArrayOfStepInputAsMoveInput(&steps)))
		}
		outcome := must(client.GamesAPI.ApplyAction(ctx).ActionRequest(request).Execute())
		if result := outcome.Result.Get(); result != nil {
			fmt.Println("won by", result.Reason, "with the cube at", result.Cube)
			return
		}
		position, awaiting, graph = outcome.Position, outcome.Awaiting.Get(), outcome.Next.Get()
		if graph == nil && turn >= 2 { // The upgrade step: that player may double, and rolls instead.
			rolled := bgrules.GraphRequest{Position: bgrules.PositionAsPositionOrId(&position), Dice: request.NextDice}
			graph = must(client.MovesAPI.GetStepGraph(ctx).GraphRequest(rolled).Execute())
		}
	}
}

func judgeInOwnNumbers(client *bgrules.APIClient) {
	start := []int32{2, 0, 0, 0, 0, -5, 0, -3, 0, 0, 0, 5, -5, 0, 0, 0, 3, 0, 5, 0, 0, 0, 0, -2}
	for _, to := range []int32{11, 5} {
		verdict := must(client.FixedAPI.ValidateFixedMove(ctx).FixedValidateRequest(bgrules.FixedValidateRequest{
			Frame: bgrules.Frame{Start: start, FirstPoint: 0},
			Board: bgrules.FixedBoard{Points: start},
			Turn:  bgrules.PLAYER_BLACK,
			Dice:  []int32{6, 5},
			Steps: []bgrules.FixedStepInput{{From: 0, To: to}},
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
