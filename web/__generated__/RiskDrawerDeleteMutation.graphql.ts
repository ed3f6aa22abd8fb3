/**
 * @generated SignedSource<<daddfed1b90a9ff211f32f6d78048ec3>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type RiskDrawerDeleteMutation$variables = {
  id: string;
};
export type RiskDrawerDeleteMutation$data = {
  readonly riskDelete: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type RiskDrawerDeleteMutation = {
  response: RiskDrawerDeleteMutation$data;
  variables: RiskDrawerDeleteMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "id"
  }
],
v1 = [
  {
    "alias": null,
    "args": [
      {
        "fields": [
          {
            "items": [
              {
                "kind": "Variable",
                "name": "ids.0",
                "variableName": "id"
              }
            ],
            "kind": "ListValue",
            "name": "ids"
          }
        ],
        "kind": "ObjectValue",
        "name": "input"
      }
    ],
    "concreteType": "RiskDeletePayload",
    "kind": "LinkedField",
    "name": "riskDelete",
    "plural": false,
    "selections": [
      {
        "alias": null,
        "args": null,
        "concreteType": "UserError",
        "kind": "LinkedField",
        "name": "userErrors",
        "plural": true,
        "selections": [
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "message",
            "storageKey": null
          }
        ],
        "storageKey": null
      }
    ],
    "storageKey": null
  }
];
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "RiskDrawerDeleteMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "RiskDrawerDeleteMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "c1f7d7f41fd09e1f0c6740703235d731",
    "id": null,
    "metadata": {},
    "name": "RiskDrawerDeleteMutation",
    "operationKind": "mutation",
    "text": "mutation RiskDrawerDeleteMutation(\n  $id: ID!\n) {\n  riskDelete(input: {ids: [$id]}) {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "fba011925bb0d041a2faa83af128725e";

export default node;
