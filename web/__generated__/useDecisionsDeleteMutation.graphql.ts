/**
 * @generated SignedSource<<c9db994cdb01cb96e9370cf1b88d38ee>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type AssetsInput = {
  ids: ReadonlyArray<string>;
};
export type useDecisionsDeleteMutation$variables = {
  input: AssetsInput;
};
export type useDecisionsDeleteMutation$data = {
  readonly decided: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type useDecisionsDeleteMutation = {
  response: useDecisionsDeleteMutation$data;
  variables: useDecisionsDeleteMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "input"
  }
],
v1 = [
  {
    "alias": "decided",
    "args": [
      {
        "kind": "Variable",
        "name": "input",
        "variableName": "input"
      }
    ],
    "concreteType": "AssetDeletePayload",
    "kind": "LinkedField",
    "name": "assetDelete",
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
    "name": "useDecisionsDeleteMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "useDecisionsDeleteMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "06cf316627bcacce82dcd7afdb7b17e2",
    "id": null,
    "metadata": {},
    "name": "useDecisionsDeleteMutation",
    "operationKind": "mutation",
    "text": "mutation useDecisionsDeleteMutation(\n  $input: AssetsInput!\n) {\n  decided: assetDelete(input: $input) {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "db4bbdbc6b486aa62df38aecbb344ee9";

export default node;
