/**
 * @generated SignedSource<<b8fca04dbb071fd4d747a082ce509ac5>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type QuoteDeclineInput = {
  id: string;
  reason?: string | null | undefined;
};
export type QuoteActionsDeclineMutation$variables = {
  input: QuoteDeclineInput;
};
export type QuoteActionsDeclineMutation$data = {
  readonly quoteDecline: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type QuoteActionsDeclineMutation = {
  response: QuoteActionsDeclineMutation$data;
  variables: QuoteActionsDeclineMutation$variables;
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
    "alias": null,
    "args": [
      {
        "kind": "Variable",
        "name": "input",
        "variableName": "input"
      }
    ],
    "concreteType": "QuotePayload",
    "kind": "LinkedField",
    "name": "quoteDecline",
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
    "name": "QuoteActionsDeclineMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "QuoteActionsDeclineMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "2a684674c45ff2faa80590b67d5e5692",
    "id": null,
    "metadata": {},
    "name": "QuoteActionsDeclineMutation",
    "operationKind": "mutation",
    "text": "mutation QuoteActionsDeclineMutation(\n  $input: QuoteDeclineInput!\n) {\n  quoteDecline(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "3bfd45c51d0e939ca528c8da5a07150a";

export default node;
