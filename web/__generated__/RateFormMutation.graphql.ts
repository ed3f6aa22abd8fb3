/**
 * @generated SignedSource<<81a8e981886745aa0e3bdd5298072b70>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type RateFormMutation$variables = {
  rate?: string | null | undefined;
};
export type RateFormMutation$data = {
  readonly exchangeRateChange: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type RateFormMutation = {
  response: RateFormMutation$data;
  variables: RateFormMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "rate"
  }
],
v1 = [
  {
    "alias": null,
    "args": [
      {
        "fields": [
          {
            "kind": "Variable",
            "name": "rate",
            "variableName": "rate"
          }
        ],
        "kind": "ObjectValue",
        "name": "input"
      }
    ],
    "concreteType": "ExchangeRatePayload",
    "kind": "LinkedField",
    "name": "exchangeRateChange",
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
            "name": "field",
            "storageKey": null
          },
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
    "name": "RateFormMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "RateFormMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "ff4eed4265cd2e70eeb1b6aa2d594a2c",
    "id": null,
    "metadata": {},
    "name": "RateFormMutation",
    "operationKind": "mutation",
    "text": "mutation RateFormMutation(\n  $rate: Decimal\n) {\n  exchangeRateChange(input: {rate: $rate}) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "1be754920197da351b10f1fdfede792f";

export default node;
