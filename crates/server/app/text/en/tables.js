export default {
  title: "Play by link",
};
