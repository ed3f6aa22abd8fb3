/**
 * @generated SignedSource<<3ce1fff46144e3efcc298d5c25a0d0a5>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type VipProfileInput = {
  vipProfileId: string;
};
export type MessagesScreenCloseMutation$variables = {
  input: VipProfileInput;
  threads: ReadonlyArray<string>;
};
export type MessagesScreenCloseMutation$data = {
  readonly vipConversationClose: {
    readonly message: {
      readonly " $fragmentSpreads": FragmentRefs<"Conversation_message">;
    } | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type MessagesScreenCloseMutation = {
  response: MessagesScreenCloseMutation$data;
  variables: MessagesScreenCloseMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "input"
  },
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "threads"
  }
],
v1 = [
  {
    "kind": "Variable",
    "name": "input",
    "variableName": "input"
  }
],
v2 = {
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
};
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "MessagesScreenCloseMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "VipMessagePayload",
        "kind": "LinkedField",
        "name": "vipConversationClose",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "VipMessage",
            "kind": "LinkedField",
            "name": "message",
            "plural": false,
            "selections": [
              {
                "args": null,
                "kind": "FragmentSpread",
                "name": "Conversation_message"
              }
            ],
            "storageKey": null
          },
          (v2/*:: as any*/)
        ],
        "storageKey": null
      }
    ],
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "MessagesScreenCloseMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "VipMessagePayload",
        "kind": "LinkedField",
        "name": "vipConversationClose",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "VipMessage",
            "kind": "LinkedField",
            "name": "message",
            "plural": false,
            "selections": [
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "body",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "authorName",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "isByStaff",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "isByViewer",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "isNotice",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "createdAt",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "id",
                "storageKey": null
              }
            ],
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "filters": null,
            "handle": "prependNode",
            "key": "",
            "kind": "LinkedHandle",
            "name": "message",
            "handleArgs": [
              {
                "kind": "Variable",
                "name": "connections",
                "variableName": "threads"
              },
              {
                "kind": "Literal",
                "name": "edgeTypeName",
                "value": "VipMessageEdge"
              }
            ]
          },
          (v2/*:: as any*/)
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "cacheID": "17367e1b901dd9cd6dcd671710035f93",
    "id": null,
    "metadata": {},
    "name": "MessagesScreenCloseMutation",
    "operationKind": "mutation",
    "text": "mutation MessagesScreenCloseMutation(\n  $input: VipProfileInput!\n) {\n  vipConversationClose(input: $input) {\n    message {\n      ...Conversation_message\n      id\n    }\n    userErrors {\n      message\n    }\n  }\n}\n\nfragment Conversation_message on VipMessage {\n  body\n  authorName\n  isByStaff\n  isByViewer\n  isNotice\n  createdAt\n}\n"
  }
};
})();

(node as any).hash = "9c58ad7c1b8d9423c2ed4bf0e721a55e";

export default node;
