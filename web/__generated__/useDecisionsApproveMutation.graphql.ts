/**
 * @generated SignedSource<<757c47f0a6a366cb1bdbeecad77fac44>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type AssetsInput = {
  ids: ReadonlyArray<string>;
};
export type useDecisionsApproveMutation$variables = {
  input: AssetsInput;
};
export type useDecisionsApproveMutation$data = {
  readonly decided: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type useDecisionsApproveMutation = {
  response: useDecisionsApproveMutation$data;
  variables: useDecisionsApproveMutation$variables;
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
    "concreteType": "AssetsPayload",
    "kind": "LinkedField",
    "name": "assetApprove",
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
    "name": "useDecisionsApproveMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "useDecisionsApproveMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "ee74b9eead67e24d19313363b88328c1",
    "id": null,
    "metadata": {},
    "name": "useDecisionsApproveMutation",
    "operationKind": "mutation",
    "text": "mutation useDecisionsApproveMutation(\n  $input: AssetsInput!\n) {\n  decided: assetApprove(input: $input) {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "b762512084fe44aa9353348d9f81cad4";

export default node;
